/** Acting on a page with the pointer and keys, and waiting for what that started. */
@NullMarked
package io.github.jevcua.browser.internal.input;

import org.jspecify.annotations.NullMarked;
