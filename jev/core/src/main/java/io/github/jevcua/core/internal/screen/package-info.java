/** Ways to read a snapshot that the runtime, the deciders and the back ends must agree on. */
@NullMarked
package io.github.jevcua.core.internal.screen;

import org.jspecify.annotations.NullMarked;
