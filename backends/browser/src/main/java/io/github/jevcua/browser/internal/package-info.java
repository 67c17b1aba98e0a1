/** The back end for web pages. Hosts reach it through the runtime's builder, and import nothing from here. */
@NullMarked
package io.github.jevcua.browser.internal;

import org.jspecify.annotations.NullMarked;
