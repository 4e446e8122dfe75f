// An npm registry on loopback, which serves the tarballs that it is given and notes which are fetched.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { basename } from "node:path";

export class Registry {
  address = "";
  /** @type {string[]} The names of the packages whose tarballs were fetched. */
  fetched = [];
  /** @type {{manifest: any, path: string}[]} */
  packages = [];
  server = createServer((request, response) => {
    const asked = this.packages.find(({ manifest }) => request.url === `/${manifest.name}`);
    const fetched = this.packages.find(({ path }) => request.url === `/-/${basename(path)}`);
    if (asked) {
      const { name, version } = asked.manifest;
      const versions = { [version]: asked.manifest };
      response.setHeader("content-type", "application/json").end(JSON.stringify({ name, "dist-tags": { latest: version }, versions }));
    } else if (fetched) {
      this.fetched.push(fetched.manifest.name);
      response.end(fs.readFileSync(fetched.path));
    } else {
      response.writeHead(404).end("{}");
    }
  });

  /** @param {string[]} tarballs */
  async serve(tarballs) {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${/** @type {any} */ (this.server.address()).port}`;
    this.packages = tarballs.map((path) => {
      const manifest = JSON.parse(execFileSync("tar", ["-xzOf", path, "package/package.json"], { encoding: "utf8" }));
      const integrity = `sha512-${createHash("sha512").update(fs.readFileSync(path)).digest("base64")}`;
      return { path, manifest: { ...manifest, dist: { tarball: `${this.address}/-/${basename(path)}`, integrity } } };
    });
  }
}
