/** The macOS back end, over the Accessibility API and Quartz events. */
@NullMarked
package io.github.jevcua.ax;

import org.jspecify.annotations.NullMarked;
