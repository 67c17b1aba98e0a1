/** What a keyboard and a pointer can do, on X11 and on Wayland alike. */
@NullMarked
package io.github.jevcua.atspi.internal.device;

import org.jspecify.annotations.NullMarked;
