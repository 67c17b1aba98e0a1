/** The X server: windows, keys and pointer, pictures, the clipboard and what is drawn on the screen. */
@NullMarked
package io.github.jevcua.atspi.internal.x11;

import org.jspecify.annotations.NullMarked;
