/** Telling Wayland from X11, and input through the RemoteDesktop portal. */
@NullMarked
package io.github.jevcua.atspi.internal.wayland;

import org.jspecify.annotations.NullMarked;
