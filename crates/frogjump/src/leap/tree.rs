//! The tree of ways. Nodes are made on demand, so it can be walked without being built.

use super::{Leap, LeapError, check_limit};

/// What took the frog from a node's parent to the node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A move of 1.
    Step,
    /// A move of 2.
    Jump,
    /// A move of 3 or more.
    Other(u64),
}

impl Move {
    /// The distance that it covers.
    pub fn length(self) -> u64 {
        match self {
            Self::Step => 1,
            Self::Jump => 2,
            Self::Other(length) => length,
        }
    }

    fn of_length(length: u64) -> Self {
        match length {
            1 => Self::Step,
            2 => Self::Jump,
            _ => Self::Other(length),
        }
    }
}

/// The tree of a [`Leap`], without dead ends: each leaf is one way. It takes O(distance) memory.
///
/// ```
/// use frogjump::leap::{Leap, Move};
///
/// let tree = Leap::new(1_000).tree()?;
/// let node = tree.root().left().and_then(|node| node.right()).unwrap();
/// assert_eq!((node.last_move(), node.remaining()), (Some(Move::Step), 997));
/// # Ok::<(), frogjump::leap::LeapError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    pub(super) leap: Leap,
    /// By remaining distance: whether the frog may stand there and can still finish.
    can_finish: Vec<bool>,
}

impl Leap {
    /// Its tree, for a distance of up to 1,000,000.
    pub fn tree(&self) -> Result<Tree, LeapError> {
        check_limit("the distance of a list or a tree", 1_000_000, self.distance)?;
        let mut tree = Tree { leap: self.clone(), can_finish: Vec::new() };
        for remaining in 0..=self.distance {
            let has_way = remaining == 0 || tree.moves_from(remaining).next().is_some();
            tree.can_finish.push(has_way && !self.avoided.contains(&remaining));
        }
        Ok(tree)
    }
}

impl Tree {
    /// The node that holds the whole distance. If there is no way at all, it has no children.
    pub fn root(&self) -> Node<'_> {
        Node { tree: self, last_move: None, remaining: self.leap.distance }
    }

    /// The moves from `remaining` that lead to a finish, longest first.
    #[inline]
    pub(super) fn moves_from(&self, remaining: u64) -> impl Iterator<Item = u64> + use<'_> {
        self.leap.moves.iter().copied().filter(move |&length| {
            remaining.checked_sub(length).is_some_and(|left| self.can_finish(left))
        })
    }

    #[inline]
    pub(super) fn can_finish(&self, remaining: u64) -> bool {
        self.can_finish[remaining as usize]
    }
}

/// A place in a [`Tree`].
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    tree: &'a Tree,
    last_move: Option<Move>,
    remaining: u64,
}

impl<'a> Node<'a> {
    /// The move that led here. The root has none.
    pub fn last_move(self) -> Option<Move> {
        self.last_move
    }

    /// The distance still to cover.
    pub fn remaining(self) -> u64 {
        self.remaining
    }

    /// Its children, from the longest move to the shortest.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.tree.moves_from(self.remaining).map(move |length| Node {
            tree: self.tree,
            last_move: Some(Move::of_length(length)),
            remaining: self.remaining - length,
        })
    }

    /// The child reached by a jump.
    pub fn left(self) -> Option<Self> {
        self.child(Move::Jump)
    }

    /// The child reached by a step, where 2 or more remain.
    pub fn right(self) -> Option<Self> {
        self.child(Move::Step).filter(|_| self.remaining >= 2)
    }

    /// The child reached by the forced last step, where exactly 1 remains.
    pub fn center(self) -> Option<Self> {
        self.child(Move::Step).filter(|_| self.remaining == 1)
    }

    fn child(self, by: Move) -> Option<Self> {
        self.children().find(|child| child.last_move == Some(by))
    }
}
