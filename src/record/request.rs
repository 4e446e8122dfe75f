//! Reading the system prompt and tool schemas out of a request to a model.

use serde_json::Value;

use crate::engine::bootstrap::BOUNDARY_LINE;
use crate::model::{PromptFault, ToolSchema};
use crate::text::{Chars, decode_saved};

#[derive(Debug, PartialEq, Eq)]
pub struct Request {
    pub prompt: String,
    /// Largest first.
    pub tools: Vec<ToolSchema>,
}

impl Request {
    /// Anthropic Messages, OpenAI Chat Completions or OpenAI Responses. `None` for a request with
    /// no system prompt.
    pub fn from_body(body: &Value) -> Option<Self> {
        let messages = body["messages"]
            .as_array()
            .or(body["input"].as_array())
            .into_iter()
            .flatten();
        let system = messages
            .take_while(|message| message["role"] == "system" || message["role"] == "developer")
            .map(|message| &message["content"]);
        let contents = [&body["system"], &body["instructions"]]
            .into_iter()
            .chain(system);
        let blocks = contents.flat_map(|content| {
            content
                .as_array()
                .map_or(std::slice::from_ref(content), Vec::as_slice)
        });
        let texts: Vec<&str> = blocks
            .filter_map(|block| block.as_str().or(block["text"].as_str()))
            .collect();
        let schema = |tool: &Value| {
            let name = tool["name"]
                .as_str()
                .or(tool["function"]["name"].as_str())
                .or(tool["type"].as_str());
            ToolSchema {
                name: name.unwrap_or_default().to_owned(),
                json: tool.to_string(),
            }
        };
        let mut tools: Vec<ToolSchema> = body["tools"]
            .as_array()
            .into_iter()
            .flatten()
            .map(schema)
            .collect();
        tools.sort_by_key(|tool| std::cmp::Reverse(Chars::of(&tool.json)));
        (!texts.is_empty()).then(|| Self {
            prompt: texts.join("\n"),
            tools,
        })
    }

    /// A file that holds a request body, or the prompt alone.
    pub fn saved(bytes: &[u8]) -> Result<Self, PromptFault> {
        let text = decode_saved(bytes);
        if text.trim_start().starts_with('{') {
            let body = serde_json::from_str(&text).map_err(|error| PromptFault::NotJson {
                line: error.line(),
                column: error.column(),
            })?;
            return Self::from_body(&body).ok_or(PromptFault::NoSystemPrompt);
        }
        let was_saved_on_windows = text
            .split_once('\n')
            .is_some_and(|(first, _)| first.ends_with('\r'));
        let text = if was_saved_on_windows {
            text.replace("\r\n", "\n")
        } else {
            text
        };
        // An export is taken before the transport removes the boundary.
        Ok(Self {
            prompt: text.trim_end().replace(BOUNDARY_LINE, "\n"),
            tools: Vec::new(),
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn reads_all_three_apis() {
        let short = json!({"name": "a"});
        let long = json!({"type": "function", "function": {"name": "b"}});
        let user = json!({"role": "user", "content": "hi"});
        for body in [
            json!({"system": [{"type": "text", "text": "one"}, {"type": "text", "text": "two"}], "messages": [user]}),
            json!({"messages": [{"role": "system", "content": "one\ntwo"}, user]}),
            json!({"input": [{"role": "developer", "content": [{"type": "input_text", "text": "one\ntwo"}]}, user]}),
            json!({"instructions": "one\ntwo", "input": [user]}),
        ] {
            let mut body = body;
            body["tools"] = json!([short, long]);
            let request = Request::from_body(&body).unwrap();
            assert_eq!(request.prompt, "one\ntwo");
            assert_eq!(
                request
                    .tools
                    .iter()
                    .map(|tool| tool.name.as_str())
                    .collect::<Vec<_>>(),
                ["b", "a"]
            );
        }
        assert_eq!(Request::from_body(&json!({"input": "text to embed"})), None);
    }
}
