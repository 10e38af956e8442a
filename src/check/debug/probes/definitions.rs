//! The functions and classes that a program defines.

use super::tree::{Node, Role, Tree};
use crate::check::debug::Language;
use crate::check::debug::source::words;
use itertools::Itertools;

pub struct Definitions<'a> {
    pub language: Language,
    pub tree: &'a Tree<'a>,
    /// Those that have a name, or are given one.
    pub functions: Vec<Function<'a>>,
    classes: Vec<(&'a str, Node<'a>)>,
}

pub struct Function<'a> {
    pub node: Node<'a>,
    pub name: &'a str,
    pub body: Node<'a>,
    pub parameters: Vec<Node<'a>>,
    /// The class of which it is a method.
    pub class: Option<Node<'a>>,
    /// Whether its body can take probes.
    pub is_probed: bool,
}

/// The names that a declarator, a parameter or a pattern declares.
pub fn declared_names(node: Node) -> Vec<Node> {
    if node.role() == Role::Name {
        return vec![node];
    }
    let inner =
        ["declarator", "name", "left", "value"].into_iter().find_map(|name| node.field(name));
    match node.kind() {
        "reference_declarator"
        | "parenthesized_declarator"
        | "rest_pattern"
        | "array_pattern"
        | "object_pattern" => node.children().flat_map(declared_names).collect(),
        "qualified_identifier" => Vec::new(),
        _ => inner.map_or(Vec::new(), declared_names),
    }
}

/// Each parameter of a function, named or not.
pub fn parameters(function: Node) -> Vec<Node> {
    let signature = std::iter::successors(Some(function), |node| inner_declarator(*node));
    let list = signature.filter_map(|node| node.field("parameters")).last();
    let listed = list.into_iter().flat_map(Node::children).filter(|node| node.text() != "void");
    listed.chain(function.field("parameter")).collect()
}

fn inner_declarator(node: Node) -> Option<Node> {
    let is_reference = node.kind() == "reference_declarator";
    node.field("declarator").or_else(|| node.children().next().filter(|_| is_reference))
}

/// Its own name, or that of the variable or field which it is given to.
fn name_of(function: Node) -> Option<Node> {
    if function.kind() == "function_definition" {
        return std::iter::successors(Some(function), |node| inner_declarator(*node)).last();
    }
    let holder =
        function.parent().filter(|_| function.is_field("value") || function.is_field("right"));
    let given = holder.and_then(|holder| holder.children().next());
    function.field("name").or(given)
}

impl<'a> Definitions<'a> {
    pub fn of(tree: &'a Tree<'a>, language: Language) -> Self {
        let mut classes = Vec::new();
        for class in tree.with_role(Role::Class).filter(|class| class.field("body").is_some()) {
            let typedef = class.parent().filter(|parent| parent.kind() == "type_definition");
            let names = [class.field("name"), typedef.and_then(|node| node.field("declarator"))];
            classes.extend(names.into_iter().flatten().map(|name| (name.text(), class)));
        }
        let mut definitions = Self { language, tree, functions: Vec::new(), classes };
        definitions.functions =
            tree.with_role(Role::Function).filter_map(|node| definitions.function(node)).collect();
        definitions
    }

    fn function(&self, node: Node<'a>) -> Option<Function<'a>> {
        let name = name_of(node)?;
        let body = node.field("body")?;
        let owner = node.ancestors().nth(1).filter(|owner| owner.role() == Role::Class);
        let class = owner.or_else(|| self.class(name.field("scope")?.names().next()?));
        let is_java_lambda = self.language == Language::Java && node.kind() == "lambda_expression";
        let is_constant = words(node.text_before(body)).any(|word| word.starts_with("conste"));
        let has_statements =
            body.role() == Role::Block && body.children().any(|child| child.role().is_statement());
        Some(Function {
            node,
            name: name.names().next_back()?,
            body,
            parameters: parameters(node),
            class,
            is_probed: has_statements && !node.has_error() && !is_java_lambda && !is_constant,
        })
    }

    pub fn class(&self, name: &str) -> Option<Node<'a>> {
        self.classes.iter().find(|(other, _)| *other == name).map(|(_, class)| *class)
    }

    pub fn named(&self, name: &str) -> impl Iterator<Item = &Function<'a>> {
        self.functions.iter().filter(move |function| function.name == name)
    }

    pub fn index_of(&self, node: Node) -> Option<usize> {
        self.functions.binary_search_by_key(&node.index, |function| function.node.index).ok()
    }

    /// Whether it is a nameless function in JavaScript, as in `columns.forEach((col) => {…})`. That
    /// is treated as a loop in the function around it.
    pub fn is_callback(&self, node: Node) -> bool {
        self.language == Language::JavaScript
            && node.role() == Role::Function
            && self.index_of(node).is_none()
    }

    /// The function that `node` is or is in, other than a callback.
    pub fn owner(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.outwards().find(|&outer| outer.role() == Role::Function && !self.is_callback(outer))
    }

    /// The calls that a function makes itself, or that the top level does.
    pub fn calls_in(&self, owner: Option<Node<'a>>) -> Vec<Node<'a>> {
        let nodes = owner.or(self.tree.nodes().next()).into_iter().flat_map(Node::subtree);
        nodes.filter(|&node| node.role() == Role::Call && self.owner(node) == owner).collect()
    }

    /// Whether `call` names this function, and not another overload.
    pub fn is_call_to(&self, call: Node, function: &Function) -> bool {
        call.called_name() == Some(function.name)
            && (call.argument_count() == function.parameters.len()
                || self.named(function.name).count() == 1)
    }

    /// Whether some call of it is more than a statement of its own.
    pub fn is_result_used(&self, function: &Function) -> bool {
        let is_used =
            |call: Node| call.parent().is_some_and(|it| it.kind() != "expression_statement");
        let mut calls = self.tree.nodes().filter(|node| node.role() == Role::Call);
        calls.any(|call| self.is_call_to(call, function) && is_used(call))
    }

    /// Whether it is written to call itself.
    pub fn names_itself(&self, function: &Function<'a>) -> bool {
        // A lambda of C++ may be handed itself, as in `self(self, row + 1)`.
        let first = function.parameters.first().and_then(|first| first.names().next_back());
        let handed = first.filter(|_| function.node.kind() == "lambda_expression");
        self.calls_in(Some(function.node)).into_iter().any(|call| {
            self.is_call_to(call, function) || handed.is_some() && call.called_name() == handed
        })
    }

    /// For each function, whether its calls may lead back to it.
    pub fn recursive_functions(&self) -> Vec<bool> {
        let callees = |function: &Function<'a>| {
            let calls = self.calls_in(Some(function.node));
            let names = calls.into_iter().filter_map(Node::called_name).collect_vec();
            let is_other_callee =
                |other: &Function| other.node != function.node && names.contains(&other.name);
            self.functions.iter().positions(is_other_callee).collect_vec()
        };
        let callees = self.functions.iter().map(callees).collect_vec();
        let leads_back = |start: usize| {
            let mut is_reached = vec![false; callees.len()];
            let mut pending = callees[start].clone();
            while let Some(next) = pending.pop() {
                if !std::mem::replace(&mut is_reached[next], true) {
                    pending.extend(&callees[next]);
                }
            }
            is_reached[start]
        };
        let functions = self.functions.iter().enumerate();
        functions
            .map(|(index, function)| self.names_itself(function) || leads_back(index))
            .collect()
    }

    /// Whether a method needs no object. In C++ only its declaration in the class may say so.
    pub fn is_static(&self, function: &Function<'a>) -> bool {
        let members = function
            .class
            .and_then(|class| class.field("body"))
            .into_iter()
            .flat_map(Node::children);
        let declarations = members.filter(|member| {
            member.role() == Role::Declaration && member.names().contains(&function.name)
        });
        let mut heads =
            declarations.map(Node::text).chain([function.node.text_before(function.body)]);
        heads.any(|head| words(head).contains(&"static"))
    }
}
