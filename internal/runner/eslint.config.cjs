// The rules of assay's ESLint preset. Plugins are loaded from beside ESLint
// itself, and never from the scanned code.
const { realpathSync } = require("node:fs");
const { createRequire } = require("node:module");

const load = createRequire(realpathSync(process.argv[1]));

function optional(name) {
  try {
    return load(name);
  } catch (error) {
    if (error.code === "MODULE_NOT_FOUND") return undefined;
    throw error;
  }
}

const security = optional("eslint-plugin-security");
if (!security) {
  console.error("eslint-plugin-security is not installed beside ESLint");
  process.exit(2);
}
const typescript = optional("@typescript-eslint/parser");

const common = {
  plugins: { security },
  linterOptions: { reportUnusedDisableDirectives: "off" },
  rules: {
    ...security.configs.recommended.rules,
    "no-eval": "warn",
    "no-implied-eval": "warn",
    "no-new-func": "warn",
  },
};

module.exports = [
  {
    ...common,
    files: ["**/*.{js,jsx,mjs,cjs}"],
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
  },
  ...(typescript ? [{ ...common, files: ["**/*.{ts,tsx}"], languageOptions: { parser: typescript } }] : []),
];
