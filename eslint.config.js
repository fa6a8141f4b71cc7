import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // The type checker knows the browser's globals, and reports any other name.
      "no-undef": "off",
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: "error",
      "max-lines": ["error", 300],
      // The book's words must never be read as markup.
      "no-restricted-properties": ["error", { property: "innerHTML" }],
    },
  },
];
