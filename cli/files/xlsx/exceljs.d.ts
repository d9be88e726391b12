declare module "exceljs/lib/stream/xlsx/workbook-reader.js" {
  import type ExcelJS from "exceljs";

  const WorkbookReader: typeof ExcelJS.stream.xlsx.WorkbookReader;
  export default WorkbookReader;
}
