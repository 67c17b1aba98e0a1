/** The Linux back end: AT-SPI for reading and acting, and X11 for input where a control has no action. */
@NullMarked
package io.github.jevcua.atspi;

import org.jspecify.annotations.NullMarked;
