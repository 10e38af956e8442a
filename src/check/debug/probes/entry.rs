//! How to start a program: by its own `main` or top level, or by a call that is added to it.

use super::definitions::{Definitions, Function};
use super::insertion::Insertion;
use super::tree::{Node, Role};
use crate::check::debug::Language;
use crate::check::debug::guess::LEETCODE_NAMES;
use crate::check::debug::source::words;
use itertools::Itertools;

/// Stands for the size in a call.
pub const SIZE: &str = "nq_size";
/// A function with such a parameter wants something other than the size.
const NOT_A_SIZE: [&str; 12] = [
    "grid", "state", "sol", "pos", "row", "col", "matrix", "arr", "list", "result", "perm", "path",
];
const JAVA_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

/// What both copies of a program need, in order to start.
#[derive(Default)]
pub struct Start {
    /// The calls that could start a file that only defines things. A lone one is made.
    pub entries: Vec<String>,
    pub insertions: Vec<Insertion>,
    /// In C and C++, the `main` that takes the place of the program's.
    pub main: Option<String>,
    pub has_own_main: bool,
    /// In Java, the class and its method.
    pub class: String,
    pub method: &'static str,
}

impl Start {
    pub fn of(definitions: &Definitions, call: Option<&str>) -> Self {
        let main = definitions.named("main").max_by_key(|main| main.parameters.len());
        let has_own_main = match definitions.language {
            Language::JavaScript => starts_itself(definitions) && !is_quiet_leetcode(definitions),
            _ => main.map_or_else(|| may_hide_main(definitions), |main| !is_empty(main)),
        };
        let entries =
            if has_own_main || call.is_some() { Vec::new() } else { entries(definitions) };
        let call = call.or(entries.iter().exactly_one().ok().map(String::as_str)).map(String::from);
        let mut start = Self { entries, has_own_main, ..Self::default() };
        match definitions.language {
            Language::Java => start.in_java(definitions, main, call),
            Language::JavaScript => start.in_javascript(definitions, call),
            _ if call.is_some() || !has_own_main => start.in_c(definitions, call),
            _ => {}
        }
        start
    }

    fn in_c(&mut self, definitions: &Definitions, call: Option<String>) {
        let takes_pointers =
            |name| definitions.named(name).any(|function| has_c_form(definitions, function));
        let statement = match call {
            Some(call)
                if call == format!("solveNQueens({SIZE})") && takes_pointers("solveNQueens") =>
            {
                "nqp_return_boards(solveNQueens);".into()
            }
            Some(call) => format!("nqp_return(({call}));"),
            None => String::new(),
        };
        self.main =
            Some(format!("int main(void) {{ int {SIZE} = nqp_size(); {statement} return 0; }}"));
    }

    fn in_java(
        &mut self,
        definitions: &Definitions,
        main: Option<&Function>,
        call: Option<String>,
    ) {
        let Some(file) = definitions.tree.nodes().next() else { return };
        let package = file.children().find(|child| child.kind() == "package_declaration");
        let class = main
            .and_then(|main| main.class)
            .or(file.children().find(|child| child.role() == Role::Class));
        let Some((class, body)) = class.zip(class.and_then(|class| class.field("body"))) else {
            return;
        };
        let names = class
            .outwards()
            .filter(|outer| outer.role() == Role::Class)
            .filter_map(|outer| outer.field("name"));
        let nested = names.map(Node::text).collect_vec().into_iter().rev().join("$");
        self.class = package.into_iter().flat_map(Node::names).chain([nested.as_str()]).join(".");
        self.method = "main";
        if main.is_none() {
            let position = package.map_or(0, Node::end);
            self.insertions.push(Insertion::opening(position, file, JAVA_IMPORTS));
        }
        if call.is_some() || main.is_none() {
            let statement = call
                .map_or(String::new(), |call| format!("nq_runtime.Launcher.call(() -> {call});"));
            let method = format!(
                " static void nq_start(String[] nq_arguments) throws Throwable {{ int {SIZE} = nq_runtime.Launcher.size(); {statement} }} "
            );
            self.insertions.push(Insertion::closing(body.end() - 1, body, method));
            self.method = "nq_start";
        }
    }

    fn in_javascript(&mut self, definitions: &Definitions, call: Option<String>) {
        let Some(file) = definitions.tree.nodes().next() else { return };
        if let Some(call) = call {
            let statement =
                format!("\n;nq_probes.returned({});", call.replace(SIZE, "nq_probes.size"));
            self.insertions.push(Insertion::opening(definitions.tree.text.len(), file, statement));
        } else if let Some(last) = last_call(definitions) {
            self.insertions.push(Insertion::opening(last.start(), last, "nq_probes.returned("));
            self.insertions.push(Insertion::closing(last.end(), last, ")"));
        }
    }
}

/// A `main` that the parser missed is for the compiler to find.
fn may_hide_main(definitions: &Definitions) -> bool {
    words(definitions.tree.text).contains(&"main")
        && definitions.tree.nodes().next().is_none_or(Node::has_error)
}

/// Such as a `main` that is only there to make the file compile.
fn is_empty(function: &Function) -> bool {
    let mut statements = function.body.children().filter(|child| !child.kind().contains("comment"));
    function.body.text().starts_with('{')
        && statements
            .all(|statement| words(statement.text()).all(|word| ["return", "0"].contains(&word)))
}

/// Whether the top level calls one of the program's functions or hands one on.
fn starts_itself(definitions: &Definitions) -> bool {
    let is_defined =
        |name: &str| definitions.named(name).next().is_some() || definitions.class(name).is_some();
    let uses_definition = |call: Node| {
        let arguments = call.field("arguments").into_iter().flat_map(Node::children);
        call.called_name().is_some_and(is_defined)
            || call.callee().is_some_and(|callee| {
                callee.subtree().any(|node| definitions.index_of(node).is_some())
            })
            || arguments.map(Node::text).any(is_defined)
    };
    // An assertion tests a function, and reports nothing.
    let is_assertion =
        |node: Node| node.callee().is_some_and(|callee| callee.names().contains(&"assert"));
    let calls = definitions.calls_in(None).into_iter();
    definitions.functions.is_empty()
        || calls.filter(|call| !call.outwards().any(is_assertion)).any(uses_definition)
}

/// The call of one of its own functions with which a script ends.
fn last_call<'a>(definitions: &Definitions<'a>) -> Option<Node<'a>> {
    let last = definitions.tree.nodes().next()?.children().last()?;
    let call = last.children().next().filter(|_| last.kind() == "expression_statement")?;
    definitions.named(call.called_name()?).next().map(|_| call)
}

/// LeetCode's function, in a script that at most tries it and shows nothing.
fn is_quiet_leetcode(definitions: &Definitions) -> bool {
    let prints = |call: Node| {
        call.callee().is_some_and(|callee| {
            callee.names().any(|name| ["console", "stdout", "document"].contains(&name))
        })
    };
    LEETCODE_NAMES.iter().any(|name| definitions.named(name).next().is_some())
        && last_call(definitions).is_none()
        && !definitions.calls_in(None).into_iter().any(prints)
        && !words(definitions.tree.text).any(|word| ["stdin", "prompt", "argv"].contains(&word))
}

/// Each function and method that needs nothing but the size, and that no other calls.
fn entries(definitions: &Definitions) -> Vec<String> {
    let leetcode = LEETCODE_NAMES.iter().flat_map(|name| definitions.named(name));
    let mut leetcode = leetcode.filter_map(|function| {
        if has_c_form(definitions, function) {
            Some(format!("{}({SIZE})", function.name))
        } else {
            call_of(definitions, function)
        }
    });
    if let Some(call) = leetcode.next() {
        return vec![call];
    }
    let is_called = |function: &Function| {
        let others = definitions
            .functions
            .iter()
            .filter(|other| other.node != function.node && !is_test(other));
        let mut calls = others.flat_map(|other| definitions.calls_in(Some(other.node)));
        calls.any(|call| definitions.is_call_to(call, function))
    };
    let is_outermost = |function: &&Function| {
        function.node.parent().is_some_and(|parent| definitions.owner(parent).is_none())
    };
    let free = definitions.functions.iter().filter(is_outermost).filter(|function| {
        !is_empty(function)
            && !is_test(function)
            && !is_constructor(function)
            && !is_called(function)
    });
    let calls = free.filter_map(|function| call_of(definitions, function)).collect_vec();
    let has_size = calls.iter().any(|call| call.contains(SIZE));
    calls.into_iter().filter(|call| call.contains(SIZE) || !has_size).collect()
}

/// In C, LeetCode's `solveNQueens` also takes pointers for the lengths of its result.
fn has_c_form(definitions: &Definitions, function: &Function) -> bool {
    definitions.language == Language::C && function.parameters.len() == 3
}

fn class_name<'a>(function: &Function<'a>) -> Option<&'a str> {
    Some(function.class?.field("name")?.text())
}

fn is_test(function: &Function) -> bool {
    function.name.starts_with("test") && function.parameters.is_empty()
}

fn is_constructor(function: &Function) -> bool {
    function.name == "constructor" || class_name(function) == Some(function.name)
}

/// `new Solver(size).solve()` or the like, unless it needs something else.
fn call_of<'a>(definitions: &Definitions<'a>, function: &Function<'a>) -> Option<String> {
    let name = function.name;
    let given = argument(function)?;
    let Some(class) = class_name(function) else {
        let object = object_of(function).map_or(String::new(), |object| format!("{object}."));
        return Some(format!("{object}{name}({given})"));
    };
    let is_cpp = definitions.language == Language::Cpp;
    if definitions.is_static(function) {
        return Some(format!("{class}{}{name}({given})", if is_cpp { "::" } else { "." }));
    }
    let constructors = definitions
        .functions
        .iter()
        .filter(|other| other.class == function.class && is_constructor(other));
    let mut arguments = constructors.map(argument).collect_vec();
    if arguments.is_empty() {
        arguments.push(Some(""));
    }
    let to_class = arguments
        .into_iter()
        .flatten()
        .max_by_key(|argument| argument.is_empty() != given.is_empty())?;
    Some(format!("{}{class}({to_class}).{name}({given})", if is_cpp { "" } else { "new " }))
}

/// In JavaScript, the `module.exports` of `module.exports = { solve(n) {…} }` or of
/// `module.exports.solve = …`.
fn object_of<'a>(function: &Function<'a>) -> Option<&'a str> {
    let holder = function.node.parent()?;
    let literal = holder.outwards().take(2).find(|node| node.kind() == "object");
    let object = match literal {
        Some(literal) => literal.parent()?.children().next().filter(|name| *name != literal)?,
        None => holder.field("left")?.field("object")?,
    };
    Some(object.text())
}

/// The size, or nothing if the function takes none. `None` if it needs something else.
fn argument(function: &Function) -> Option<&'static str> {
    let is_optional = |parameter: &Node| parameter.text().contains('=');
    let is_size = |parameter: &Node| {
        let text = parameter.text().split('=').next().unwrap_or("").trim().to_lowercase();
        let is_number = parameter.field("type").is_none_or(|kind| {
            ["int", "long", "short", "unsigned", "size_t"]
                .iter()
                .any(|word| kind.text().to_lowercase().starts_with(word))
        });
        is_number
            && !text.contains(['*', '['])
            && !text.ends_with("board")
            && !NOT_A_SIZE.iter().any(|word| text.contains(word))
    };
    match function.parameters.split_first() {
        Some((first, others)) if is_size(first) && others.iter().all(is_optional) => Some(SIZE),
        _ => function.parameters.iter().all(is_optional).then_some(""),
    }
}
