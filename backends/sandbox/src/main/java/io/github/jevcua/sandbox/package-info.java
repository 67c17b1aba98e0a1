/** A private Linux desktop with no screen, for demos and tests. */
@NullMarked
package io.github.jevcua.sandbox;

import org.jspecify.annotations.NullMarked;
