/** What an action may do, judged from the screen that it would meet. */
@NullMarked
package io.github.jevcua.runtime.internal.safety;

import org.jspecify.annotations.NullMarked;
