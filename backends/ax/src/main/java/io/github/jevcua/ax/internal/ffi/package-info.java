/** Calling macOS: CoreFoundation, the accessibility API, the window server and the pasteboard. */
@NullMarked
package io.github.jevcua.ax.internal.ffi;

import org.jspecify.annotations.NullMarked;
