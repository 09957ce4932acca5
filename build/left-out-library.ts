// The bundle has this file in place of Ajv and semver. electron-store needs those only for its options `schema` and
// `migrations`, which Fifteen does not use. They would be over a third of main's code, which is read at every start.

export const Ajv2020 = undefined;
export default {};
