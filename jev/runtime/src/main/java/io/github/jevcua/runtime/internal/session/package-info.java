/** What a session keeps between calls, and the assembly of each call. */
@NullMarked
package io.github.jevcua.runtime.internal.session;

import org.jspecify.annotations.NullMarked;
