/** The layer that reads and works Swing windows through the agent in their app. */
@NullMarked
package io.github.jevcua.swing.internal;

import org.jspecify.annotations.NullMarked;
