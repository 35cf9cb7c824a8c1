// Paths are from the top of the repository, where `.ci/test-web` runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/**", "benches/**"], languageOptions: { globals: globals.node } },
];
