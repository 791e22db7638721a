package nightfile

// ExportInParts is Export with a size limit of the test's choosing.
var ExportInParts = export
