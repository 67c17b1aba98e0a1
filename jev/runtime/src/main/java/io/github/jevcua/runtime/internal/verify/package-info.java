/** The one judge: whether a criterion holds, and whether an entry is in its field. */
@NullMarked
package io.github.jevcua.runtime.internal.verify;

import org.jspecify.annotations.NullMarked;
