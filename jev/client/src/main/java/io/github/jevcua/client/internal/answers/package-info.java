/** Turns answers into a decision, and asks again where they are too close. */
@NullMarked
package io.github.jevcua.client.internal.answers;

import org.jspecify.annotations.NullMarked;
