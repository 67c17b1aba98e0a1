/** Starting or attaching to the browser, and speaking its DevTools protocol. */
@NullMarked
package io.github.jevcua.browser.internal.cdp;

import org.jspecify.annotations.NullMarked;
