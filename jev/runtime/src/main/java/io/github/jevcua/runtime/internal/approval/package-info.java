/** Putting questions to the host, and binding each answer to one action on one screen. */
@NullMarked
package io.github.jevcua.runtime.internal.approval;

import org.jspecify.annotations.NullMarked;
