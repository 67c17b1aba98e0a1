/** The Linux back end: AT-SPI for reading and acting, and X11 or Wayland's portal for input where a control has no action. */
@NullMarked
package io.github.jevcua.atspi;

import org.jspecify.annotations.NullMarked;
