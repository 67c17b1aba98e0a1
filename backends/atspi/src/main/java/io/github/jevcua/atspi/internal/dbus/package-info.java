/** The D-Bus wire protocol, the AT-SPI calls, and the connections to apps. */
@NullMarked
package io.github.jevcua.atspi.internal.dbus;

import org.jspecify.annotations.NullMarked;
