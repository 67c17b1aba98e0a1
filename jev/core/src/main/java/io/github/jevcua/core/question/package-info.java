/** Closed questions about a state, and the models that answer them. Nothing here knows about desktops. */
@NullMarked
package io.github.jevcua.core.question;

import org.jspecify.annotations.NullMarked;
