use regex::Regex;

use super::latin_keys;

/// Each line of the Korean that matches, with its file.
fn lines_that_match(pattern: &Regex) -> Vec<String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/present/wording/korean");
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if !path.ends_with("tests.rs") {
            let source = std::fs::read_to_string(&path).unwrap();
            let lines = source.lines().filter(|line| pattern.is_match(line));
            found.extend(lines.map(|line| format!("{}: {line}", path.display())));
        }
    }
    found
}

#[test]
fn no_particle_that_changes_follows_a_name_or_a_number() {
    let particle = Regex::new(r#"\}[`”’')"\\]*[은는이가을를과와로으나라며랑야여였]"#).unwrap();
    assert!(particle.is_match("`{file}`은") && !particle.is_match("{file} 파일은 {n}자가"));
    assert_eq!(lines_that_match(&particle), [""; 0]);
}

#[test]
fn each_concept_has_one_term() {
    let others = "하위 에이전트|서브에이전트|작업 공간|작업공간|릴리즈|툴 |절단|프롬트|부트 파일|실행 허가|디렉터리|디렉토리";
    assert_eq!(lines_that_match(&Regex::new(others).unwrap()), [""; 0]);
    assert!(!lines_that_match(&Regex::new("서브 에이전트").unwrap()).is_empty());
}

#[test]
fn hangul_is_traced_to_the_keys_that_type_it() {
    let keys = |text: &str| text.chars().map(latin_keys).collect::<Option<String>>();
    assert_eq!(keys("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ").unwrap(), "qwertyuiop");
    assert_eq!(keys("ㅁㄴㅇㄹㅎㅗㅓㅏㅣ").unwrap(), "asdfghjkl");
    assert_eq!(keys("ㅋㅌㅊㅍㅠㅜㅡㄲ").unwrap(), "zxcvbnmR");
    assert_eq!(keys("안녕하세요").unwrap(), "dkssudgktpdy");
    assert_eq!(keys("가왔닭힣").unwrap(), "rkdhkTekfrglg");
    assert_eq!(["j", "é", "漢"].map(keys), [None, None, None]);
}
