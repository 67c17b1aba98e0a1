/** Calling Windows: its libraries, COM, and the constants of the SDK. */
@NullMarked
package io.github.jevcua.uia.internal.com;

import org.jspecify.annotations.NullMarked;
