/** The hooks by which a flow narrows and watches the run of one of its steps. */
@NullMarked
package io.github.jevcua.core.internal.flow;

import org.jspecify.annotations.NullMarked;
