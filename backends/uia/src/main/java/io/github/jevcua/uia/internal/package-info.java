/** The Windows back end: UI Automation for trees and actions, and Win32 for windows, input and launching. */
@NullMarked
package io.github.jevcua.uia.internal;

import org.jspecify.annotations.NullMarked;
