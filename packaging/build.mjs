// Builds this system's release archive into dist/, and an npm package of every archive there.
// With --npm-only it compiles nothing, for archives that were built elsewhere.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";

import { copyPapers, metadata, pack, programOn, root, run, thisSystem } from "./npm-package.mjs";

const COMPLETIONS = { bash: "clawscope.bash", zsh: "_clawscope", fish: "clawscope.fish", powershell: "_clawscope.ps1" };

const dist = join(root, "dist");
const prefix = `clawscope-${metadata.packages[0].version}-`;

/** @param {string} scratch */
function buildArchive(scratch) {
  run("cargo", ["build", "--profile", "dist", "--locked"]);
  const name = prefix + thisSystem;
  const folder = join(scratch, name);
  const binary = join(folder, programOn(thisSystem));
  fs.mkdirSync(join(folder, "completions"), { recursive: true });
  fs.copyFileSync(join(metadata.target_directory, "dist", programOn(thisSystem)), binary);
  copyPapers(folder);
  fs.writeFileSync(join(folder, "clawscope.1"), run(binary, ["man", "--lang", "en"]));
  for (const [shell, file] of Object.entries(COMPLETIONS)) {
    fs.writeFileSync(join(folder, "completions", file), run(binary, ["completions", shell, "--lang", "en"]));
  }
  // Paths are relative, since GNU tar takes `C:` for a host.
  run("tar", ["-czf", `${name}.tar.gz`, name], scratch);
  fs.copyFileSync(`${folder}.tar.gz`, join(dist, `${name}.tar.gz`));
}

/** @param {string} scratch */
function buildNpmPackage(scratch) {
  const archives = fs.readdirSync(dist).filter((file) => file.startsWith(prefix) && file.endsWith(".tar.gz"));
  if (archives.length === 0) {
    throw new Error(`${dist} holds no ${prefix}*.tar.gz`);
  }
  const binaries = new Map();
  let manPage = "";
  for (const archive of archives) {
    const name = basename(archive, ".tar.gz");
    const system = name.slice(prefix.length);
    fs.copyFileSync(join(dist, archive), join(scratch, archive));
    run("tar", ["-xzf", archive], scratch);
    binaries.set(system, join(scratch, name, programOn(system)));
    manPage = fs.readFileSync(join(scratch, name, "clawscope.1"), "utf8");
  }
  const tarball = pack(join(scratch, "npm"), binaries, manPage);
  fs.copyFileSync(tarball, join(dist, basename(tarball)));
}

const { values: flags } = parseArgs({ options: { "npm-only": { type: "boolean" } } });
const scratch = fs.mkdtempSync(join(tmpdir(), "clawscope-dist-"));
try {
  fs.mkdirSync(dist, { recursive: true });
  if (!flags["npm-only"]) {
    buildArchive(scratch);
  }
  buildNpmPackage(scratch);
} finally {
  fs.rmSync(scratch, { recursive: true });
}
console.log(fs.readdirSync(dist).map((file) => join(dist, file)).join("\n"));
