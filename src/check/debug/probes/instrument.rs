//! Puts a probe before each statement, on the statement's own line, so that no line moves.

use super::definitions::{Definitions, Function, declared_names};
use super::insertion::Insertion;
use super::legend::{Legend, Loop, Probe, ProbeKind};
use super::scope::{Variable, counters, variables_at};
use super::tree::{Node, Role};
use crate::check::debug::Language;
use crate::check::debug::trace;
use itertools::Itertools;

const PRINTERS: [&str; 16] = [
    "printf", "fprintf", "puts", "fputs", "putchar", "putc", "fputc", "cout", "print", "println",
    "write", "writeln", "log", "info", "table", "alert",
];
pub const READERS: [&str; 13] = [
    "scanf",
    "scanf_s",
    "fscanf",
    "fgets",
    "gets",
    "getchar",
    "getline",
    "cin",
    "nextInt",
    "nextLine",
    "next",
    "readLine",
    "readFileSync",
];
/// Library functions that change nothing.
const PURE: [&str; 16] = [
    "abs",
    "size",
    "length",
    "contains",
    "containsKey",
    "count",
    "find",
    "end",
    "get",
    "has",
    "includes",
    "indexOf",
    "charAt",
    "equals",
    "isEmpty",
    "empty",
];

/// What each language writes. `@` stands for the way to a function of its runtime.
struct Syntax {
    runtime: &'static str,
    /// These go around a function's body, after the call that notes its entry.
    enter: [&'static str; 2],
    leave: &'static str,
    /// Put before the expression whose value is noted.
    thunk: &'static str,
}

impl Syntax {
    fn of(language: Language) -> Self {
        match language {
            Language::Java => Self {
                runtime: "nq_runtime.Probes.",
                enter: ["", "; try { "],
                leave: "} catch (Throwable nq_error) { @unwind(); throw nq_error; } finally { @leave(); }",
                thunk: "",
            },
            Language::JavaScript => Self {
                runtime: "nq_probes.",
                enter: ["", "; try { "],
                leave: "} catch (nq_error) { @unwind(); throw nq_error; } finally { @leave(); }",
                thunk: "() => ",
            },
            _ => Self {
                runtime: "nqp_",
                enter: ["nqp_flag nqp_frame __attribute__((cleanup(nqp_leave))) = ", "; "],
                leave: "",
                thunk: "",
            },
        }
    }
}

pub fn instrument(definitions: &Definitions) -> (Vec<Insertion>, Legend) {
    let mut instrumenter = Instrumenter {
        definitions,
        syntax: Syntax::of(definitions.language),
        legend: Legend::default(),
        insertions: Vec::new(),
        expressions: Vec::new(),
        loop_nodes: Vec::new(),
    };
    for (function, is_recursive) in
        definitions.functions.iter().zip(definitions.recursive_functions())
    {
        instrumenter.add_function(function, is_recursive);
    }
    for node in definitions.tree.nodes() {
        instrumenter.add_statement(node);
    }
    (instrumenter.insertions, instrumenter.legend)
}

/// The parts of a statement that run before any statement within it does.
pub fn header<'a>(statement: Node<'a>) -> impl Iterator<Item = Node<'a>> + Clone {
    let holds_statements =
        statement.role().is_loop() || matches!(statement.role(), Role::If | Role::Compound);
    let is_inner = |part: &Node| {
        ["body", "consequence", "alternative"].into_iter().any(|field| part.is_field(field))
            || part.kind().ends_with("_clause") && part.kind() != "condition_clause"
    };
    statement
        .children()
        .filter(move |part| !(holds_statements && is_inner(part)))
        .flat_map(Node::subtree)
}

fn expression_of(statement: Node) -> Option<Node> {
    statement.children().next().filter(|_| statement.kind() == "expression_statement")
}

fn mentions(statement: Node, names: &[&str]) -> bool {
    header(statement).any(|node| node.role() == Role::Name && names.contains(&node.text()))
}

struct Instrumenter<'a, 'b> {
    definitions: &'b Definitions<'a>,
    syntax: Syntax,
    legend: Legend,
    insertions: Vec<Insertion>,
    /// What reads each of the legend's slots.
    expressions: Vec<String>,
    /// The node of each of its loops.
    loop_nodes: Vec<Node<'a>>,
}

impl<'a> Instrumenter<'a, '_> {
    fn with_runtime(&self, text: &str) -> String {
        text.replace('@', self.syntax.runtime)
    }

    fn add_function(&mut self, function: &Function<'a>, is_recursive: bool) {
        let index = self.legend.functions.len();
        let parameters =
            function.parameters.iter().flat_map(|&parameter| declared_names(parameter));
        self.legend.functions.push(trace::Function {
            name: function.name.into(),
            line: function.node.line(),
            is_generator: function.node.text_before(function.body).contains('*')
                && self.definitions.language == Language::JavaScript,
            is_helper: false,
            parameters: parameters.map(|name| name.text().into()).collect(),
            locals: Vec::new(),
            names_itself: self.definitions.names_itself(function),
        });
        if !function.is_probed {
            return;
        }
        let body = function.body;
        let first = body
            .children()
            .next()
            .filter(|first| first.kind() == "explicit_constructor_invocation");
        let start = first.map_or(body.start() + 1, Node::end);
        // Java refuses a statement that it can tell is never reached, or an end without a result.
        let is_java = self.definitions.language == Language::Java;
        let has_result = function.node.field("type").is_some_and(|kind| kind.kind() != "void_type");
        let (block, end) = match (is_java, has_result) {
            (true, true) => ("{", String::new()),
            _ => {
                let variables = variables_at(self.definitions, function.node, start);
                let probe = self.probe(function.node, body.last_line(), ProbeKind::End, &variables);
                let gives_value = |node: Node| {
                    node.role() == Role::Return
                        && node.children().next().is_some()
                        && self.definitions.owner(node) == Some(function.node)
                };
                let is_void = function.node.field("type").is_none_or(|kind| kind.text() == "void");
                if !is_void
                    && body.subtree().any(gives_value)
                    && self.definitions.is_result_used(function)
                {
                    self.legend.ends_without_result.push(probe);
                }
                (if is_java { "if (true) {" } else { "{" }, self.sampling("at", probe, &variables))
            }
        };
        let [before, after] = self.syntax.enter;
        let enter = format!(" {before}@enter({index}, {}){after}{block}", u8::from(is_recursive));
        let leave = format!("}} {end}{}", self.syntax.leave);
        self.insertions.push(Insertion::opening(start, body, self.with_runtime(&enter)));
        self.insertions.push(Insertion::closing(body.end() - 1, body, self.with_runtime(&leave)));
    }

    fn is_in_probed_code(&self, node: Node<'a>) -> bool {
        match self.definitions.owner(node) {
            Some(owner) => self
                .definitions
                .index_of(owner)
                .is_some_and(|index| self.definitions.functions[index].is_probed),
            None => self.definitions.language == Language::JavaScript,
        }
    }

    fn add_statement(&mut self, node: Node<'a>) {
        let Some(parent) = node.parent() else { return };
        let is_branch = node.is_field("consequence")
            || node.is_field("alternative") && parent.role() == Role::If
            || parent.kind() == "else_clause";
        let is_pass = node.is_field("body") && parent.role().is_loop();
        // A loop with nothing in it needs a probe, to be seen going round.
        let is_empty_pass =
            is_pass && node.children().next().is_none() && !node.role().is_statement();
        let is_directive = node.children().next().is_some_and(|first| first.kind() == "string")
            && node.role() == Role::Statement;
        if !(node.role().is_statement() || is_empty_pass) || is_directive {
            return;
        } else if !self.is_in_probed_code(parent) {
            // Unchecked, a read that fails would let the program go on to a false result.
            if parent.role() == Role::Block && !node.has_error() {
                self.check_read(node);
            }
            return;
        }
        // A label must stay on its loop, and a jump to any other must pass the probe.
        let anchor =
            if parent.role() == Role::Label && node.role().is_loop() { parent } else { node };
        let Some(holder) = anchor.parent() else { return };
        let is_listed = matches!(holder.role(), Role::Block | Role::Case | Role::File);
        let is_alone = is_branch
            || is_pass
            || holder.role() == Role::Label && node.role() != Role::Declaration;
        if !is_listed && !is_alone {
            return;
        }
        let text = self.before_statement(node, holder, anchor.start());
        if is_listed {
            // JavaScript may have left out the last semicolon.
            let separator =
                if self.definitions.language == Language::JavaScript { ";" } else { "" };
            self.insertions.push(Insertion::opening(
                anchor.start(),
                anchor,
                format!("{separator}{text}"),
            ));
        } else {
            self.insertions.push(Insertion::opening(anchor.start(), anchor, format!("{{ {text}")));
            self.insertions.push(Insertion::closing(anchor.end(), anchor, " }"));
        }
        self.check_read(node);
        self.keep_streams_in_order(node);
    }

    fn before_statement(
        &mut self,
        statement: Node<'a>,
        holder: Node<'a>,
        position: usize,
    ) -> String {
        let variables = variables_at(self.definitions, holder, position);
        let is_in_callback = statement
            .ancestors()
            .find(|outer| outer.role() == Role::Function)
            .is_some_and(|outer| self.definitions.is_callback(outer));
        let kind = match statement.role() {
            Role::Return if !is_in_callback => ProbeKind::Return,
            Role::Break => ProbeKind::Break,
            _ => ProbeKind::Statement,
        };
        let probe = self.probe(statement, statement.line(), kind, &variables);
        let mut text = String::new();
        // The header of the loop has run since the last probe.
        let pass_of = self.legend.probes[probe]
            .loops
            .last()
            .filter(|_| self.legend.probes[probe].begins_pass);
        if pass_of.is_some_and(|&index| self.stores(self.loop_nodes[index], &variables)) {
            text += "@changes(); ";
        }
        text += &self.sampling(
            if mentions(statement, &PRINTERS) { "prints" } else { "at" },
            probe,
            &variables,
        );
        if self.stores(statement, &variables) {
            text += "@changes(); ";
        }
        if mentions(statement, &READERS)
            && statement.subtree().all(|node| node.role() != Role::Function)
        {
            text += "@reads(); ";
        }
        self.with_runtime(&text)
    }

    /// C and C++ go on in silence when their input has run out.
    fn check_read(&mut self, statement: Node<'a>) {
        let Some(read) = expression_of(statement) else { return };
        let wanted = if read.called_name() == Some("scanf") && read.argument_count() > 1 {
            read.argument_count() - 1
        } else if read.kind() == "binary_expression" && read.names().next() == Some("cin") {
            0
        } else {
            return;
        };
        self.insertions.push(Insertion::opening(
            read.start(),
            read,
            format!("if (!nqp_has_read({wanted}, "),
        ));
        self.insertions.push(Insertion::closing(read.end(), read, ")) nqp_lacks_input()"));
    }

    /// Notes among the output need C++ to write through C's buffer.
    fn keep_streams_in_order(&mut self, statement: Node<'a>) {
        if let Some(expression) = expression_of(statement)
            && expression.names().contains(&"sync_with_stdio")
        {
            self.insertions.push(Insertion::opening(expression.start(), expression, "if (0) "));
        }
    }

    /// Whether it may change a variable that the next probe would not read anyway.
    fn stores(&self, statement: Node<'a>, variables: &[Variable]) -> bool {
        let own_counters = counters(statement);
        let is_volatile = |target: Node| {
            let is_read = |variable: &Variable| {
                variable.is_own && variable.is_volatile && variable.name == target.text()
            };
            target.role() == Role::Name
                && (variables.iter().any(is_read)
                    || own_counters.contains(&target.text())
                        && !variables.iter().any(|variable| variable.name == target.text()))
        };
        let is_harmless = |call: Node| {
            let name = call.called_name().unwrap_or("");
            let is_bare = call.callee().is_some_and(|callee| callee.role() == Role::Name)
                && call.field("object").is_none();
            // Its own probes tell what it stores.
            let is_probed =
                is_bare && self.definitions.named(name).any(|function| function.is_probed);
            PURE.contains(&name) || is_probed
        };
        statement.role() != Role::Function
            && (mentions(statement, &READERS)
                || header(statement).any(|node| match node.role() {
                    Role::Assignment => !node.target().is_some_and(is_volatile),
                    Role::Call => !is_harmless(node),
                    _ => false,
                }))
    }

    /// Adds a probe at `node` to the legend.
    fn probe(
        &mut self,
        node: Node<'a>,
        line: u32,
        kind: ProbeKind,
        variables: &[Variable],
    ) -> usize {
        let owner = self.definitions.owner(node);
        let function = owner.and_then(|owner| self.definitions.index_of(owner));
        if let Some(function) = function.map(|index| &mut self.legend.functions[index]) {
            for Variable { name, .. } in variables.iter().filter(|variable| variable.is_own) {
                if !function.parameters.contains(name) && !function.locals.contains(name) {
                    function.locals.push(name.clone());
                }
            }
        }
        let bodies = node
            .outwards()
            .take_while(|&outer| Some(outer) != owner)
            .filter(|outer| outer.is_field("body"));
        let repeats = |body: &Node| {
            body.parent()
                .is_some_and(|outer| outer.role().is_loop() || self.definitions.is_callback(outer))
        };
        let bodies = bodies.filter(repeats).collect_vec();
        let begins_pass = bodies.first().is_some_and(|body| {
            body.subtree().find(|inner| inner.role().is_statement()).unwrap_or(*body) == node
        });
        let loops = bodies
            .into_iter()
            .rev()
            .filter_map(Node::parent)
            .map(|outer| self.loop_index(outer))
            .collect();
        let slots = variables.iter().rev().map(|variable| self.slot(variable)).collect();
        self.legend.probes.push(Probe { line, kind, function, slots, loops, begins_pass });
        self.legend.probes.len() - 1
    }

    fn loop_index(&mut self, node: Node<'a>) -> usize {
        self.loop_nodes.iter().position(|&known| known == node).unwrap_or_else(|| {
            let counters = counters(node).into_iter().map(String::from).collect();
            self.legend.loops.push(Loop { line: node.line(), counters });
            self.loop_nodes.push(node);
            self.loop_nodes.len() - 1
        })
    }

    fn slot(&mut self, variable: &Variable) -> usize {
        self.expressions.iter().position(|known| *known == variable.expression).unwrap_or_else(
            || {
                self.legend.slots.push(variable.name.clone());
                self.expressions.push(variable.expression.clone());
                self.expressions.len() - 1
            },
        )
    }

    /// `if (at(3)) { value(0, col); if (changed()) { value(1, board); } sampled(); }`
    fn sampling(&mut self, opening: &str, probe: usize, variables: &[Variable]) -> String {
        let (volatile, others): (Vec<_>, Vec<_>) =
            variables.iter().partition(|variable| variable.is_volatile);
        let [volatile, others] = [volatile, others]
            .map(|group| group.into_iter().map(|variable| self.reading(variable)).join(""));
        format!(
            "if (@{opening}({probe})) {{ {volatile}if (@changed()) {{ {others}}} @sampled(); }} "
        )
    }

    fn reading(&mut self, variable: &Variable) -> String {
        let slot = self.slot(variable);
        let guard =
            variable.guard.as_ref().map_or(String::new(), |pointer| format!("if ({pointer}) "));
        let writer = ["value", "list", "grid"][variable.dimensions];
        format!(
            "{guard}@{writer}({slot}, {}{}); ",
            self.syntax.thunk,
            variable.expression.replace('\n', " ")
        )
    }
}
