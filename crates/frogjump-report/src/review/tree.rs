//! The learner's calls as one tree.

use frogjump_terms::Call;

use super::Review;

pub(super) struct Node<'a> {
    pub(super) label: String,
    /// The index of its parent among the nodes.
    pub(super) parent: Option<usize>,
    pub(super) depth: usize,
    /// Whether an earlier call had the same arguments.
    pub(super) is_repeat: bool,
    /// The recorded call and its index. The root has none.
    pub(super) call: Option<(usize, &'a Call)>,
}

pub(super) struct Tree<'a> {
    /// In the order of the calls. The root is the solution's function.
    pub(super) nodes: Vec<Node<'a>>,
    /// How many recorded calls have no node.
    pub(super) left_out: usize,
}

impl Review<'_> {
    /// The first `most` calls, down to a depth of `deepest`.
    pub(super) fn tree(&self, most: usize, deepest: usize) -> Tree<'_> {
        let root = Node {
            label: self.function.into(),
            parent: None,
            depth: 0,
            is_repeat: false,
            call: None,
        };
        let mut nodes = vec![root];
        let Some(recording) = self.recording() else { return Tree { nodes, left_out: 0 } };
        // The node of each call that has one. A call whose caller was left out is left out too.
        let mut node_of = Vec::new();
        for (index, (call, is_repeat)) in
            recording.calls.iter().zip(recording.repeats()).enumerate()
        {
            let parent = call.parent.map_or(Some(0), |parent| node_of[parent]);
            let parent =
                parent.filter(|&it: &usize| nodes.len() <= most && nodes[it].depth < deepest);
            node_of.push(parent.map(|_| nodes.len()));
            if let Some(depth) = parent.map(|it| nodes[it].depth + 1) {
                nodes.push(Node {
                    label: call.to_string(),
                    parent,
                    depth,
                    is_repeat,
                    call: Some((index, call)),
                });
            }
        }
        Tree { left_out: recording.calls.len() + 1 - nodes.len(), nodes }
    }
}

impl Tree<'_> {
    pub(super) fn has_calls(&self) -> bool {
        self.nodes.len() > 1
    }
}

impl Node<'_> {
    /// The label, and what the call returned.
    pub(super) fn with_result(&self) -> String {
        match self.call.and_then(|(_, call)| call.result.as_ref()) {
            Some(result) => format!("{} = {result}", self.label),
            None => self.label.clone(),
        }
    }
}
