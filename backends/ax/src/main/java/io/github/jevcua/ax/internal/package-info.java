/** The macOS back end, over the Accessibility API and Quartz events. */
@NullMarked
package io.github.jevcua.ax.internal;

import org.jspecify.annotations.NullMarked;
