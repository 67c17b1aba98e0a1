/** Tabs, their documents and loads, where they may go, and reading them into snapshots. */
@NullMarked
package io.github.jevcua.browser.internal.page;

import org.jspecify.annotations.NullMarked;
