// `openclaw clawscope …`, which hands its arguments to the binary.
import { start } from "../start.cjs";
import { environment } from "./binary.mjs";

/**
 * @param {import("./state.mjs").Api} api
 * @param {{name: string, description: string}} row The manifest's.
 */
export function registerSubcommand(api, row) {
  const add = (/** @type {{program: any}} */ { program }) =>
    program
      .command(row.name)
      .description(row.description)
      .helpOption(false)
      .allowUnknownOption()
      .argument("[arguments...]")
      // The parsed arguments have lost `--`, and any flag that OpenClaw has too.
      .action(() => start(api.rootDir, process.argv.slice(process.argv.indexOf(row.name, 2) + 1), environment()));
  // This keeps OpenClaw's banner and notices out of what scripts read.
  api.registerCli?.(add, { descriptors: [{ ...row, machineOutput: () => true }] });
}
