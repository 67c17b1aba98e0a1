/** What Win32 knows without asking an app: windows, processes, displays and the clipboard. */
@NullMarked
package io.github.jevcua.uia.internal.win32;

import org.jspecify.annotations.NullMarked;
