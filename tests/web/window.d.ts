interface Window {
  snake: typeof import("../../src/platform/web/page/main.js").snake;
  /** What a test's stubs have seen. */
  seen: Record<string, number>;
}
