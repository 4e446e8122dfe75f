//! `cost`, and the window in `check`.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, each, items, named, numbered};

/// With one model, `local/small`. `model` and `defaults` go inside their braces.
fn home_with(release: &str, model: &str, defaults: &str) -> Home {
    let home = Home::new();
    home.write("AGENTS.md", numbered(100)).config_of(
        release,
        &format!("agents: {{defaults: {{model: 'local/small', {defaults}}}}},
            models: {{providers: {{local: {{baseUrl: 'http://localhost', models: [{{id: 'small', name: 'small', {model}}}]}}}}}}"),
    );
    home
}

fn cost(home: &Home) -> Value {
    home.parsed(&["cost", "--json"])
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!(
        (number(value) - expected).abs() < 1e-9,
        "{value} is not {expected}"
    );
}

#[test]
fn the_size_is_within_a_tenth_of_real_requests() {
    for line in include_str!("../answers/request-sizes.jsonl").lines() {
        let real: Value = serde_json::from_str(line).unwrap();
        let home = Home::new();
        let mut config = real["config"].clone();
        config["agents"] = json!({"defaults": {"model": "local/small", "skipBootstrap": true}});
        home.config(&config.to_string())
            .write("AGENTS.md", "# Rules\nBe brief.\n")
            .write("SOUL.md", "Kind.\n")
            .write("USER.md", "Lives in Seoul.\n");
        let [release, session] = ["release", "session"].map(|field| real[field].as_str().unwrap());
        let ours = home.parsed(&["cost", "--json", "--release", release, "--session", session]);
        let ratio = number(&ours["chars"]) / (number(&real["prompt"]) + number(&real["tools"]));
        assert!((0.9..=1.1).contains(&ratio), "{ratio} for {line}");
    }
}

#[test]
fn the_parts_add_up_and_the_sections_are_still_those_printed() {
    let home = home_with("2026.9.6", "contextWindow: 64000", "");
    let cost = cost(&home);
    for field in ["chars", "tokens"] {
        assert_near(
            &cost[field],
            items(&cost["parts"]).map(|part| number(&part[field])).sum(),
        );
    }
    assert_eq!(named(&cost["parts"], "AGENTS.md")["chars"], 1999);
    assert_eq!(named(&cost["parts"], "AGENTS.md")["estimated"], false);
    assert_eq!(named(&cost["parts"], "Tool schemas")["estimated"], true);
    assert_eq!(
        [&cost["window"]["tokens"], &cost["window"]["reserve"]],
        [64000, 16000]
    );
    assert_near(&cost["window"]["free"], 48000.0 - number(&cost["tokens"]));

    let printed = home.run(&["print"]).stdout;
    let sections: f64 = items(&home.json(&[])["sections"])
        .map(|section| number(&section["chars"]))
        .sum();
    assert_eq!(sections as usize, printed.trim_end().encode_utf16().count());
}

#[test]
fn a_price_gives_dollars_for_a_request_and_for_a_day() {
    let price = "cost: {input: 2, output: 10, cacheRead: 0.2, cacheWrite: 2.5}";
    let home = home_with("2026.4.1", price, "heartbeat: {every: '1h'}");
    let job = |name, enabled| {
        json!({"name": name, "enabled": enabled, "schedule": {"kind": "cron", "expr": "0 */6 * * *"},
        "payload": {"kind": "agentTurn", "message": "a private word"}})
    };
    home.write(
        "../cron/jobs.json",
        json!({"jobs": [job("digest", true), job("paused", false)]}).to_string(),
    );
    let cost = cost(&home);
    assert_near(
        &cost["per_request"]["cold"],
        number(&cost["tokens"]) * 2.5e-6,
    );
    assert_near(
        &cost["per_request"]["cached"],
        number(&cost["tokens"]) * 0.2e-6,
    );
    assert_eq!(each(&cost["scheduled"], "name"), ["heartbeat", "digest"]);
    for (runs, a_day) in items(&cost["scheduled"]).zip([24.0, 4.0]) {
        assert_near(
            &runs["dollars_per_day"],
            a_day * number(&runs["tokens"]) * 2.5e-6,
        );
    }
    assert!(!cost.to_string().contains("private"));
    assert_has(
        &home.run(&["cost"]).stdout,
        &["uncached and $", "not a bill", "not Claude's"],
    );
}

#[test]
fn a_price_of_zero_gives_tokens_alone() {
    let home = home_with(
        "2026.9.6",
        "cost: {input: 0, output: 0, cacheRead: 0, cacheWrite: 0}",
        "",
    );
    assert_eq!(cost(&home)["price"], Value::Null);
    let text = home.run(&["cost"]).stdout;
    assert_has(&text, &["No price is known", "200,000 tokens is a guess"]);
    assert!(!text.contains('$'));
}

#[test]
fn the_catalog_gives_what_nothing_else_does_and_a_subscription_has_no_price() {
    let mut home = Home::new();
    let package = home.install("2026.9.6");
    let catalog = |window, input| json!({"providers": {"anthropic": {"models": [{"id": "big", "contextWindow": window, "cost": {"input": input}}]}}});
    let model = "agents: {defaults: {model: 'anthropic/big'}}";
    home.write(
        package.join("dist/extensions/anthropic/openclaw.plugin.json"),
        json!({"modelCatalog": catalog(1_000_000, 3)}).to_string(),
    )
    .config_of("2026.9.6", model);
    let from_catalog = cost(&home);
    assert_eq!(from_catalog["window"]["tokens"], 1_000_000);
    assert_has(
        from_catalog["price"]["source"].as_str().unwrap(),
        &["catalog"],
    );

    home.write(
        "../agents/main/agent/models.json",
        catalog(1_000_000, 7).to_string(),
    );
    assert_near(&cost(&home)["price"]["input"], 7.0);

    home.config_of(
        "2026.9.6",
        &format!("{model}, auth: {{profiles: {{mine: {{provider: 'anthropic', mode: 'oauth'}}}}}}"),
    );
    let subscribed = cost(&home);
    assert_eq!(
        [&subscribed["price"], &subscribed["subscription"]],
        [&Value::Null, &json!(true)]
    );
}

#[test]
fn a_saving_is_what_its_setting_takes_off() {
    let home = Home::new();
    home.config_of("2026.4.1", "")
        .write("AGENTS.md", numbered(100));
    let before = cost(&home);
    let is_messaging = |saving: &&Value| {
        saving["advice"]
            .as_str()
            .unwrap()
            .contains("group:messaging")
    };
    let promised = number(&items(&before["savings"]).find(is_messaging).unwrap()["tokens"]);
    home.config_of("2026.4.1", "tools: {deny: ['group:messaging']}");
    let saved = number(&before["tokens"]) - number(&cost(&home)["tokens"]);
    assert!(
        (saved / promised - 1.0).abs() < 0.02,
        "{saved} for {promised}"
    );

    let call = json!({"message": {"content": [{"type": "toolCall", "name": "message"}]}});
    home.config_of("2026.4.1", "")
        .write("../agents/main/sessions/id-1.jsonl", call.to_string());
    assert_eq!(items(&cost(&home)["savings"]).find(is_messaging), None);
}

#[test]
fn a_window_is_too_small_if_refused_or_overflowed() {
    let cases = [
        ("2026.4.1", 15_999, Some("refuses any under 16,000")),
        ("2026.4.1", 16_000, None),
        ("2026.9.6", 4096, Some("% of the model's window of 4,096")),
        ("2026.9.6", 15_999, None),
    ];
    for (release, window, words) in cases {
        let home = home_with(release, &format!("contextWindow: {window}"), "");
        let found = home.findings("window-too-small", &[]);
        assert_eq!(
            found.len(),
            usize::from(words.is_some()),
            "{release} {window}"
        );
        for (finding, words) in found.iter().zip(words) {
            assert_has(finding["message"].as_str().unwrap(), &[words]);
        }
    }
}

#[test]
fn check_prints_tokens_when_asked() {
    let home = home_with("2026.9.6", "contextWindow: 64000", "");
    assert_has(
        &home.run(&["check", "--tokens"]).stdout,
        &["tokens (an estimate", "64,000-token"],
    );
    assert!(!home.run(&["check"]).stdout.contains("tokens"));
    assert_eq!(
        home.parsed(&["check", "--tokens", "--format", "json"])["tokens"]["total"],
        cost(&home)["tokens"]
    );
}

#[test]
fn state_files_may_have_a_bom_and_a_broken_one_is_named() {
    let home = Home::new();
    let models_file = "../agents/main/agent/models.json";
    let models = |window: Value| json!({"providers": {"x": {"models": [{"id": "m", "contextWindow": window}]}}});
    let jobs = json!({"jobs": [{"name": "digest", "enabled": true, "schedule": {"kind": "every", "everyMs": 3_600_000},
        "payload": {"kind": "agentTurn"}}]});
    home.config_of("2026.4.1", "agents: {defaults: {model: 'x/m'}}")
        .write(models_file, format!("\u{FEFF}{}", models(json!(500_000))))
        .write("../cron/jobs.json", format!("\u{FEFF}{jobs}"))
        .write(
            "../agents/main/sessions/sessions.json",
            "\u{FEFF}{\"agent:main:main\": {}}",
        );
    let read = cost(&home);
    assert_eq!(read["window"]["tokens"], 500_000);
    assert_eq!(each(&read["scheduled"], "name"), ["heartbeat", "digest"]);
    assert_eq!(read["problems"], json!([]));
    assert_has(&home.run(&["sessions"]).stdout, &["main:main"]);

    for (text, cause) in [
        ("{\n,}".into(), "line 2"),
        (models(json!("wide")).to_string(), "1 record"),
    ] {
        home.write(models_file, text);
        assert_has(
            cost(&home)["problems"][0].as_str().unwrap(),
            &["models.json", cause],
        );
    }
}

/// With Claude Opus 5 at $5 for a million tokens of input. `defaults` and `more` go inside their braces.
fn home_with_opus(defaults: &str, more: &str) -> Home {
    let home = Home::new();
    home.config_of("2026.9.6", &format!("agents: {{defaults: {{{defaults}}}}}, {more}
        models: {{providers: {{anthropic: {{baseUrl: 'https://api.anthropic.com',
            models: [{{id: 'claude-opus-5', name: 'o', cost: {{input: 5, cacheRead: 0.5, cacheWrite: 6.25}}}}]}}}}}}"));
    home
}

#[test]
fn a_long_cache_costs_twice_the_input_unless_an_api_key_makes_it_short() {
    let defaults = "model: 'anthropic/claude-opus-5', params: {cacheRetention: 'long'}";
    let key = "auth: {profiles: {a: {provider: 'anthropic', mode: 'api_key'}}},";
    for (more, rate) in [("", 10.0), (key, 6.25)] {
        let request = cost(&home_with_opus(defaults, more))["per_request"].take();
        assert_near(&request["cold"], number(&request["tokens"]) * rate / 1e6);
    }
}

#[test]
fn a_listed_model_has_its_usual_alias_and_its_familys_token_factor() {
    let cost = cost(&home_with_opus(
        "model: 'Opus', models: {'anthropic/claude-opus-5': {}}",
        "",
    ));
    assert_eq!([&cost["price"]["input"], &cost["token_factor"]], [5.0, 1.5]);
}

#[test]
fn the_price_in_models_json_beats_the_configs() {
    let home = home_with_opus("model: 'anthropic/claude-opus-5'", "");
    let listed = json!({"providers": {"anthropic": {"models": [{"id": "claude-opus-5", "cost": {"input": 7}}]}}});
    home.write(
        home.state().join("agents/main/agent/models.json"),
        listed.to_string(),
    );
    assert_eq!(cost(&home)["price"]["input"], 7.0);
}

#[test]
fn a_run_that_may_find_the_cache_warm_has_both_figures() {
    let home = home_with_opus(
        "model: 'anthropic/claude-opus-5', heartbeat: {every: '0.5d'}",
        "",
    );
    let job = |id, expr| json!({"id": id, "schedule": {"kind": "cron", "expr": expr}, "payload": {"kind": "agentTurn"}});
    let jobs = json!({"jobs": [job("often", "*/2 * * * *"), job("mornings", "*/2 9 * * *"), job("daily", "0 9 * * *")]});
    home.write(home.state().join("cron/jobs.json"), jobs.to_string());
    let scheduled = cost(&home)["scheduled"].take();
    assert_near(&named(&scheduled, "heartbeat")["runs_per_day"], 2.0);
    let outcome = |name| {
        let runs = named(&scheduled, name);
        (
            runs["cached"] == true,
            runs["dollars_per_day_if_cached"].is_number(),
        )
    };
    assert_eq!(
        ["often", "mornings", "daily", "heartbeat"].map(outcome),
        [(true, false), (false, true), (false, false), (false, true)]
    );
}

#[test]
fn lean_mode_and_local_providers_turn_tool_search_on() {
    let lean = "experimental: {localModelLean: true}";
    for (release, defaults, tools, is_deferred) in [
        ("2026.8.1", lean, "", true),
        ("2026.8.1", lean, "toolSearch: false", false),
        ("2026.5.28", lean, "", false),
        ("2026.9.4", "model: 'ollama/qwen'", "", true),
        ("2026.9.4", "model: 'ollama/qwen:cloud'", "", false),
        ("2026.9.2", "model: 'ollama/qwen'", "", false),
    ] {
        let home = Home::new();
        home.config_of(
            release,
            &format!("agents: {{defaults: {{{defaults}}}}}, tools: {{{tools}}}"),
        );
        assert_eq!(
            named(&home.json(&[])["tools"], "web_fetch")["deferred"],
            is_deferred,
            "{release} {defaults}"
        );
    }
}

#[test]
fn a_heartbeat_that_has_become_a_job_counts_once() {
    let home = Home::new();
    home.config_of("2026.11.12", "")
        .write("AGENTS.md", "Rules.")
        .write(home.state().join("state/openclaw.sqlite"), "");
    let database = rusqlite::Connection::open(home.state().join("state/openclaw.sqlite")).unwrap();
    database
        .execute_batch("pragma user_version = 30; create table cron_jobs (job_json)")
        .unwrap();
    let runs = || {
        Vec::from_iter(
            items(&home.parsed(&["cost", "--json"])["scheduled"])
                .map(|job| job["runs_per_day"].as_f64()),
        )
    };
    assert_eq!(runs(), []);
    let job = json!({"id": "j", "sessionTarget": "session:agent:main:main", "activeHours": {"start": "08:00", "end": "20:00"},
        "schedule": {"kind": "every", "everyMs": 1_800_000}, "payload": {"kind": "agentTurn"}});
    database
        .execute("insert into cron_jobs values (?)", [job.to_string()])
        .unwrap();
    assert_eq!(runs(), [Some(24.0)]);
}
