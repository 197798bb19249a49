import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** An .xlsx file, from each sheet's rows of strings. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const cell = (row) => (text, column) =>
    `<c r="${String.fromCharCode(65 + column)}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (cells, index) => `<row r="${index + 1}">${cells.map(cell(index + 1)).join('')}</row>`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="${name}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((name) => `<Relationship Id="${name}" Type="${RELATIONS}/worksheet" Target="worksheets/${name}.xml"/>`).join('')}</Relationships>`,
  };
  for (const name of names) {
    parts[`xl/worksheets/${name}.xml`] =
      `<worksheet><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
