/**
 * The path from a board file to its records, and back. Start with {@link io.gridmate.formats.Analyzer} to write
 * records, and with {@link io.gridmate.formats.RecordReader} to read and verify them.
 */
package io.gridmate.formats;
