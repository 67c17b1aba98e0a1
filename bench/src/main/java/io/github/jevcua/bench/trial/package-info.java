/** The trial in which a chat model plans jobs on real apps through {@code jev mcp}, and the replay of its calls. */
@NullMarked
package io.github.jevcua.bench.trial;

import org.jspecify.annotations.NullMarked;
