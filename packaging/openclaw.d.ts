// The one module of OpenClaw's that the plugin imports. The gateway provides it.
declare module "openclaw/plugin-sdk/gateway-runtime" {
  export function callGatewayFromCli(method: string, options: object, parameters: object): Promise<unknown>;
}
