/** Benchmarks on pages, beside Playwright MCP and agent-browser. */
@NullMarked
package io.github.jevcua.bench.browser;

import org.jspecify.annotations.NullMarked;
