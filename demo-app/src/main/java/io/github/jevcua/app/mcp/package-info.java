/** The desktop tools over the Model Context Protocol. */
@NullMarked
package io.github.jevcua.app.mcp;

import org.jspecify.annotations.NullMarked;
