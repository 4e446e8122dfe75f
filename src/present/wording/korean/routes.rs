use super::Korean;
use super::grammar::{count, listing};
use crate::analysis::audit::{Route, SubagentAnswer};
use crate::model::{Source, Spawn, SpawnPermit, SpawnTargets};
use crate::present::wording::ClosedBy;

impl Korean for SubagentAnswer {
    fn korean(&self) -> String {
        let Self {
            agent,
            parent,
            spawn,
            ..
        } = self;
        let kind = if *spawn == Spawn::Plain {
            String::new()
        } else {
            format!("{spawn} ")
        };
        let role = if agent == parent {
            String::new()
        } else {
            format!("{agent} 에이전트로 생성된 ")
        };
        let files = if self.files.is_empty() {
            "파일 없이".into()
        } else {
            format!("{},", listing(&self.files, 8))
        };
        let given = format!("{files} 스킬 {}개, 도구 {}개를", self.skills, self.tools);
        if let Some(rule) = &self.barred {
            return format!(
                "{parent}의 메인 세션은 sessions_spawn 도구가 없어 서브 에이전트를 생성할 수 없습니다({}). 생성한다면 {given} 받습니다.",
                rule.korean()
            );
        }
        let mut text = format!("{role}{parent}의 {kind}서브 에이전트는 {given} 받습니다.");
        if !self.withheld.is_empty() {
            text += &format!(
                " {} 파일은 프롬프트에 없습니다.",
                listing(&self.withheld, 6)
            );
        }
        text
    }
}

impl Korean for Route {
    fn korean(&self) -> String {
        match self {
            Self::Visible { files, tools } => {
                let tools = (!tools.is_empty())
                    .then(|| format!("{}({})", count("도구", tools.len()), listing(tools, 3)));
                let files = (!files.is_empty()).then(|| listing(files, 6));
                format!(
                    "visible: true로 생성되면 {}도 받습니다.",
                    listing(files.into_iter().chain(tools), 2)
                )
            }
            Self::Fork => "context: \"fork\"로 생성되면 부모의 대화를 받습니다.".into(),
            Self::History {
                tools,
                crosses_agents,
                ..
            } => {
                let others = if *crosses_agents {
                    "모든 에이전트"
                } else {
                    "같은 에이전트"
                };
                format!(
                    "{} 도구로 메인 채팅과 {others}의 다른 채팅을 읽을 수 있습니다.",
                    listing(tools, 2)
                )
            }
            Self::Opens { files, tools } => format!(
                "{} 도구로 {} 파일을 직접 열 수 있습니다.",
                listing(tools, 5),
                listing(files, 6)
            ),
            Self::AsAgents {
                agents,
                tools,
                leaves_sandbox,
                ..
            } => {
                let mut text = format!(
                    "{} 에이전트로 생성되면 그 에이전트의 파일을 받습니다.",
                    listing(agents, 4)
                );
                text.extend(
                    (!tools.is_empty())
                        .then(|| format!(" {} 도구도 쓸 수 있습니다.", listing(tools, 5))),
                );
                text.extend(leaves_sandbox.then_some(" 샌드박스에서도 벗어납니다."));
                text
            }
        }
    }
}

impl Korean for ClosedBy<'_> {
    fn korean(&self) -> String {
        match self.0 {
            Route::Visible { .. } | Route::Fork => {
                "부모의 sessions_spawn을 거부하세요. 더 좁게 막는 방법은 없습니다".into()
            }
            Route::History {
                visibility: Source::Config { key, place },
                ..
            } => format!("{place}의 {key} 값을 \"tree\"로 설정하세요"),
            Route::History { .. } => "tools.sessions.visibility를 \"tree\"로 설정하세요".into(),
            Route::Opens { tools, .. } => format!(
                "tools.subagents.tools.deny에 {} 도구를 추가하세요",
                listing(tools, 5)
            ),
            Route::AsAgents { setting, .. } => format!("{}의 범위를 좁히세요", setting.korean()),
        }
    }
}

impl Korean for SpawnPermit {
    fn korean(&self) -> String {
        let targets = match &self.targets.value {
            SpawnTargets::Any => "모든".into(),
            SpawnTargets::Only(ids) => listing(ids, 6),
        };
        format!(
            "{}: {targets} 에이전트 생성 가능 ({})",
            self.agent,
            self.targets.source.korean()
        )
    }
}
