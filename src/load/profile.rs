//! The profile that a folder belongs to, when none is asked for.

use std::path::{Path, PathBuf};

use super::places::is_plain_name;
use crate::host::{Disk, Files};
use crate::model::Target;

pub struct Profile {
    name: String,
    state: PathBuf,
}

impl Profile {
    /// The one whose state folder holds the folder.
    pub fn holding(target: &Target) -> Option<Self> {
        Self::named_by(target, |steps| steps.first()?.strip_prefix(".openclaw-"))
    }

    /// The one whose default workspace it is, in the releases that keep that in the usual state
    /// folder.
    pub fn by_workspace_name(target: &Target) -> Option<Self> {
        Self::named_by(target, |steps| match steps {
            [".openclaw", folder, ..] => folder.strip_prefix("workspace-"),
            _ => None,
        })
    }

    /// `name_in` is given the steps from the home folder.
    fn named_by(
        target: &Target,
        name_in: impl for<'a> Fn(&[&'a str]) -> Option<&'a str>,
    ) -> Option<Self> {
        if target.profile.is_some() || target.config.is_some() {
            return None;
        }
        let environment = &target.environment;
        let given = target
            .workspace
            .as_deref()
            .or(target.first_workspace.as_deref());
        let folder = environment.absolute(given.unwrap_or(Path::new(".")));
        let home = environment.openclaw_home();
        let below = |folder: &Path, home: &Path| Some(folder.strip_prefix(home).ok()?.to_owned());
        let inside =
            below(&folder, &home).or_else(|| below(&Disk.real(&folder), &Disk.real(&home)))?;
        let steps: Vec<&str> = inside.iter().map_while(|step| step.to_str()).collect();
        let name = name_in(&steps).filter(|name| is_plain_name(name))?;
        let state = home.join(format!(".openclaw-{name}"));
        Disk.exists(&state.join("openclaw.json")).then(|| Self {
            name: name.to_owned(),
            state,
        })
    }

    /// The target with the variables that `openclaw --profile` sets.
    pub fn applied_to(self, target: &Target) -> Target {
        let mut target = target.clone();
        let variables = &mut target.environment.variables;
        variables.insert("OPENCLAW_PROFILE".into(), self.name);
        variables.insert(
            "OPENCLAW_STATE_DIR".into(),
            self.state.to_string_lossy().into_owned(),
        );
        variables.remove("OPENCLAW_CONFIG_PATH");
        target
    }
}
