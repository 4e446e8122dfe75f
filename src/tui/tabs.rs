//! The views side by side, each with the pane that shows its tree.

use super::action::Question;
use super::pane::Pane;
use super::scene::Scene;
use super::tracked::Tracked;
use super::views::{PROMPT_VIEW, TabView, all_views};

struct Tab {
    view: Box<dyn TabView>,
    pane: Pane,
    /// The scene's revision and the width that the pane's tree was built for.
    built_for: Option<(u64, usize)>,
}

impl Tab {
    fn view_mut(&mut self) -> &mut dyn TabView {
        self.built_for = None;
        &mut *self.view
    }
}

pub struct Tabs {
    all: Vec<Tab>,
    current: usize,
    visits: usize,
    pub width: usize,
}

impl Tabs {
    pub fn new() -> Self {
        let tab = |view| Tab {
            view,
            pane: Pane::default(),
            built_for: None,
        };
        Self {
            all: all_views().into_iter().map(tab).collect(),
            current: PROMPT_VIEW,
            visits: 0,
            width: 78,
        }
    }

    /// Those that have something to show, and the current one, each with its index.
    pub fn offered<'a>(
        &'a self,
        scene: &'a Scene,
    ) -> impl Iterator<Item = (usize, &'a dyn TabView)> {
        let all = self.all.iter().map(|tab| &*tab.view).enumerate();
        all.filter(|(index, view)| *index == self.current || view.has_anything(scene))
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn select(&mut self, index: usize) {
        self.current = index;
        self.visits += 1;
    }

    /// How many times a view has been selected.
    pub fn visits(&self) -> usize {
        self.visits
    }

    /// The index of the view so many steps on, round the ends.
    pub fn after(&self, steps: isize, scene: &Scene) -> usize {
        let offered = Vec::from_iter(self.offered(scene).map(|(index, _)| index));
        let place = offered
            .partition_point(|index| *index < self.current)
            .cast_signed()
            + steps;
        offered[place
            .rem_euclid(offered.len().cast_signed())
            .cast_unsigned()]
    }

    pub fn view(&self) -> &dyn TabView {
        &*self.all[self.current].view
    }

    pub fn pane(&self) -> &Pane {
        &self.all[self.current].pane
    }

    pub fn pane_mut(&mut self) -> &mut Pane {
        &mut self.all[self.current].pane
    }

    /// Whether nothing has been shown yet.
    pub fn is_unbuilt(&self) -> bool {
        self.all.iter().all(|tab| tab.pane.tree.nodes.is_empty())
    }

    /// Builds the current view's tree if it is out of date, and returns whether it was.
    pub fn refresh(&mut self, scene: &Tracked<Scene>) -> bool {
        let tab = &mut self.all[self.current];
        let wanted = Some((scene.revision(), self.width));
        if tab.built_for == wanted {
            return false;
        }
        tab.pane
            .set_tree(tab.view.tree(scene, self.width), self.width);
        tab.built_for = wanted;
        true
    }

    /// Hands a typed line to the view whose question it answers. Returns that view's index.
    pub fn answer(&mut self, question: Question, text: &str) -> Option<usize> {
        self.all
            .iter_mut()
            .position(|tab| tab.view_mut().answer(question, text))
    }

    pub fn forget_answers(&mut self) {
        for tab in &mut self.all {
            tab.view_mut().forget_answer();
        }
    }

    pub fn shows_clock(&self) -> bool {
        self.view().shows_clock(self.pane())
    }
}
