use super::Korean;
use crate::engine::occasional::{Occasion, OccasionalLimit, OccasionalText, TextOrigin};
use crate::model::Session;
use crate::text::{Chars, mask};

impl Korean for Occasion {
    fn korean(&self) -> String {
        let words = match self {
            Self::Reset => "모델을 호출하는 초기화 뒤에",
            Self::Compaction => "압축 뒤에",
            Self::GatewayStart => "게이트웨이가 시작될 때",
            Self::Heartbeat => "하트비트마다",
            Self::OwnChat(Session::Group) => "그 그룹의 턴마다",
            Self::OwnChat(_) => "그 채팅의 턴마다",
        };
        words.into()
    }
}

impl Korean for TextOrigin {
    fn korean(&self) -> String {
        match self {
            Self::File(name) | Self::Config { key: name, .. } => mask(name).into_owned(),
            Self::Database => "하트비트 체크리스트".into(),
        }
    }
}

impl Korean for OccasionalText {
    fn korean(&self) -> String {
        let chars = self.chars;
        match self.limit {
            None => format!("{chars}, 한도 없음"),
            Some(OccasionalLimit::Bytes(limit)) => {
                format!("{chars}, 건너뜀: {}바이트 초과", Chars(limit as usize))
            }
            Some(OccasionalLimit::Shared(limit)) => {
                format!("{chars}, {}자로 잘림: 합계 {limit}자", self.sent_chars())
            }
            Some(OccasionalLimit::Own(limit)) if self.is_cut() => format!("{chars} / {limit} 잘림"),
            Some(OccasionalLimit::Own(limit)) => format!("{chars} / {limit}"),
        }
    }
}
