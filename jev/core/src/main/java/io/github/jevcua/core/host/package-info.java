/** The seams through which the host program approves, supplies secrets and watches. No model can reach them. */
@NullMarked
package io.github.jevcua.core.host;

import org.jspecify.annotations.NullMarked;
